/**
 * Charts as SVG that needs no script, style sheet or particular font. Text takes the colour of the
 * page around it. Nothing here knows what the numbers mean.
 */
package yall.report.chart;
