/**
 * What a step is: a function from input files and options to one output folder. A step knows
 * nothing of the store, of MLflow, of Argo or of other steps.
 */
package yall.step;
