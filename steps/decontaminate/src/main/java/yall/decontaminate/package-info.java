/** Removes the training rows that match a dev or test text. */
package yall.decontaminate;
