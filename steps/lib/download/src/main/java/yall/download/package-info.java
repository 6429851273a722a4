/** Verified, resumable downloads: files by address, and checkpoints from the Hugging Face hub. */
package yall.download;
