/** The labelled example, the Arrow tables that carry it between steps, and plural forms. */
package yall.corpus;
