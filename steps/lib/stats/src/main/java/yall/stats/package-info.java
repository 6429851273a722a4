/**
 * The statistics that the audit, the report and {@code yall diff} share. They are apart from the
 * corpus library so that a change here leaves mined tables and trained models stored.
 */
package yall.stats;
