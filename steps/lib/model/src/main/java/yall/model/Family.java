package yall.model;

/** The kinds of checkpoint that yall reads. They share one encoder and differ in their names. */
enum Family {
  BERT("bert", "Bert", "bert.pooler.dense", "classifier"),
  ROBERTA("roberta", "Roberta", "classifier.dense", "classifier.out_proj");

  /** The {@code model_type} in config.json, and the prefix of the encoder's weights. */
  final String type;

  /** How the names of Transformers' classes start. */
  final String className;

  /** The two layers of the head that classifies from the first token. */
  final String pooler;

  final String pooledOutput;

  Family(String type, String className, String pooler, String pooledOutput) {
    this.type = type;
    this.className = className;
    this.pooler = pooler;
    this.pooledOutput = pooledOutput;
  }
}
