/** A small typed client for Argo, through the Kubernetes API or through Argo Server. */
package yall.cli.cluster.argo;
