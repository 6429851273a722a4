/**
 * BERT and RoBERTa on DJL. {@link yall.model.Encoder} is the network, {@link yall.model.Classifier}
 * applies it and {@link yall.model.Learner} trains it. No DJL type leaves this package.
 */
package yall.model;
