/** What {@code yall predict} reads and writes, and how it finds its model. */
package yall.cli.predict;
