/** Labels an English "you" by the pronoun in its translation. */
package yall.europarl;
