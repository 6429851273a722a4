/** MLflow as a replay of the run record: the record is the truth, and the server catches up. */
package yall.runner.mlflow;
