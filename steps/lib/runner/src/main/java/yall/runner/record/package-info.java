/** The run record: what a run was asked to do, and one journal of what each task did. */
package yall.runner.record;
