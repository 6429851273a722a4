/** From an experiment's YAML to its graph of tasks. Nothing here runs a step. */
package yall.cli.experiment;
