# The paper from the raw corpora: its mining rules, its random split and its recipe.
# Every option that affects a result is spelled out, so that a better default never changes it.
name: paper
note: >-
  Assumed where the paper is silent: uncased BERT-large; only the target is masked; the epoch that
  does best on dev is tested; weight decay 0.01, clipping at 1 and dropout 0.1. The examples are
  mined afresh, so the test sets are not the paper's.

domains:
  twitter:
    mine-twitter:
      posts: [cheng2010/training_set_tweets.txt, cheng2010/test_set_tweets.txt]
      users: [cheng2010/training_set_users.txt, cheng2010/test_set_users.txt]
      format: cheng
      encoding: UTF-8
      forms: paper
      rule: paper
      addressed: false
      mask: target # Assumed: a second plural form in a post stays in its text.
  europarl:
    align-europarl:
      english: europarl/europarl-v7.es-en.en
      foreign: europarl/europarl-v7.es-en.es
      language: es
      encoding: UTF-8
      evidence: pronoun
      rule: paper
      mask-forms: false

split: {by: example, seed: 1, dev: 0.1, test: 0.1, balance: true, match: none}
decontaminate: false # The audit reports the overlap between the splits; no row is removed.
train: [twitter, europarl, twitter+europarl]
seeds: [1]

finetune:
  # Stated in the paper.
  pooling: cls
  epochs: 10
  batch: 24
  learning-rate: 2e-5
  schedule: constant
  warmup: 0
  # Assumed. The paper says BERT-large, but not whether cased.
  model: google-bert/bert-large-uncased@6da4b6a26a1877e173fca3225479512db81a5e5b
  # Assumed: the epoch that does best on dev is tested, not the last.
  keep: best
  checks: 1
  # Assumed: BERT's usual fine-tuning settings.
  layers: 0
  freeze: 0
  weight-decay: 0.01
  clip: 1
  dropout: 0.1
  max-length: 256
  # The run record says what these became.
  device: auto
  precision: auto

evaluate: {device: auto, precision: auto}

# No copy of these archives was at hand to take a checksum from.
downloads:
  - url: https://archive.org/download/twitter_cikm_2010/twitter_cikm_2010.zip
    files:
      - cheng2010/training_set_tweets.txt
      - cheng2010/test_set_tweets.txt
      - cheng2010/training_set_users.txt
      - cheng2010/test_set_users.txt
  - url: https://www.statmt.org/europarl/v7/es-en.tgz
    files: [europarl/europarl-v7.es-en.en, europarl/europarl-v7.es-en.es]
