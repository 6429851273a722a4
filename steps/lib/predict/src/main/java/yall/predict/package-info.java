/** yall's public API. Start at {@link yall.predict.YouClassifier}. No step depends on it. */
package yall.predict;
