/** Running on Argo Workflows, as the user sees it: submitting, following and stopping. */
package yall.cli.cluster;
