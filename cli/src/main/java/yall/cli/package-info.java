/** The {@code yall} command, and the executor that runs a graph of tasks on this machine. */
package yall.cli;
