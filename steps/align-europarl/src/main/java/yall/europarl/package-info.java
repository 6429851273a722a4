/** Labels an English "you" by the number that its translation shows. */
package yall.europarl;
