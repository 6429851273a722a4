/** Balances examples and divides them into train, dev and test. */
package yall.split;
