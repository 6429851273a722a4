/** Labels "you" in posts by how their authors write the plural. */
package yall.twitter;
