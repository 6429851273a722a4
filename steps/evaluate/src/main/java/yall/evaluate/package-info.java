/** Scores a fine-tuned model on a test set. */
package yall.evaluate;
