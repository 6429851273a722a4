/** A workflow's first and last tasks, which run in the {@code yall} image. */
package yall.cli.cluster.pod;
