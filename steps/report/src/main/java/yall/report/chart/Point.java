package yall.report.chart;

/** A pair of values, or a place in a picture. */
public record Point(double x, double y) {}
