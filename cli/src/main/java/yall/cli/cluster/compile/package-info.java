/** From a graph of tasks to Argo's documents. Nothing here touches a cluster. */
package yall.cli.cluster.compile;
