/** The step that sets a run's corpus sizes and accuracies beside the paper's Tables 2 and 3. */
package yall.report;
