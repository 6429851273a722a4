/** Where outputs and run records are kept, and how content is named. */
package yall.runner.store;
