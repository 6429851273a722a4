/** What a model must beat: classifiers that are fitted in a second and understand nothing. */
package yall.report.baseline;
