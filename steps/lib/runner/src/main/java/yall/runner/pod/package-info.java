/** The entry point of every step's container: one task of a run that is open in a store. */
package yall.runner.pod;
