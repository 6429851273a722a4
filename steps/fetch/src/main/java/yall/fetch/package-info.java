/** The step that brings corpora and pretrained checkpoints from the network. */
package yall.fetch;
