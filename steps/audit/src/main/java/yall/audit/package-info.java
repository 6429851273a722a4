/** Looks for what gives labels away, and scores a judged sample. */
package yall.audit;
