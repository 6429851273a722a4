/** What differs between runs, and why: the reasoning behind diff, plan and rerun's verdicts. */
package yall.cli.compare;
