/** Reads examples that already have labels: the paper's release, or a user's own table. */
package yall.importer;
