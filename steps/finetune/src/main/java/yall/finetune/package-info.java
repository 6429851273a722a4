/** Fine-tunes a pretrained encoder to tell a singular "you" from a plural one. */
package yall.finetune;
