/** Reads the examples that the paper's authors released. */
package yall.importer;
