/**
 * What wraps every step: its key, the reuse of stored output, the commit and the journal. The
 * runner depends on no step, and none of its code is part of a key.
 */
package yall.runner;
