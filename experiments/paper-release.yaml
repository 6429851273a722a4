# The direct check of the paper's Table 3: its recipe on all six released files, as the authors
# split them. A file that is neither in the data folder nor downloadable ends the run.
# Every option that affects a result is spelled out, so that a better default never changes it.
name: paper-release
note: >-
  Assumed where the paper is silent: uncased BERT-large; only the target is masked; the epoch that
  does best on dev is tested; weight decay 0.01, clipping at 1 and dropout 0.1.

domains:
  twitter:
    import:
      train: yall-release/twitter/yall_balanced.train.jsonl
      dev: yall-release/twitter/yall_balanced.dev.jsonl
      test: yall-release/twitter/yall_balanced.test.jsonl
      mask: target # Assumed: a second plural form in a post stays in its text.
      encoding: UTF-8
      keep-all: true
  europarl:
    import:
      train: yall-release/europarl/europarl.balanced.train.jsonl
      dev: yall-release/europarl/europarl.balanced.dev.jsonl
      test: yall-release/europarl/europarl.balanced.test.jsonl
      mask: target
      encoding: UTF-8
      keep-all: true

decontaminate: false # The audit reports the overlap between the splits; no row is removed.
train: [twitter, europarl, twitter+europarl]
seeds: [1, 2, 3]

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

downloads:
  - url: https://raw.githubusercontent.com/gabrielStanovsky/yall/67a4edbe84f01cf1a6319ff816abad24cbce1ad4/data/twitter/yall_balanced.train.jsonl
    # No copy of this file was at hand to take a checksum from.
    files: [yall-release/twitter/yall_balanced.train.jsonl]
  - url: https://raw.githubusercontent.com/gabrielStanovsky/yall/67a4edbe84f01cf1a6319ff816abad24cbce1ad4/data/twitter/yall_balanced.dev.jsonl
    sha256: 5e894efa79c0c742eb523a8b58c51f7309eb2ba8463286290ab0fdfe1884172f
    files: [yall-release/twitter/yall_balanced.dev.jsonl]
  - url: https://raw.githubusercontent.com/gabrielStanovsky/yall/67a4edbe84f01cf1a6319ff816abad24cbce1ad4/data/twitter/yall_balanced.test.jsonl
    sha256: b0583b6efd2020e9d04f5d1ee471ca7649e8944b8cb56ec2900fe2b9af9f83ac
    files: [yall-release/twitter/yall_balanced.test.jsonl]
  - url: https://raw.githubusercontent.com/gabrielStanovsky/yall/67a4edbe84f01cf1a6319ff816abad24cbce1ad4/data/europarl/europarl.balanced.train.jsonl
    sha256: 16268c800fc1fd9146ee8408f895049dd3d88e76649eaf79cf11f899a0fab613
    files: [yall-release/europarl/europarl.balanced.train.jsonl]
  - url: https://raw.githubusercontent.com/gabrielStanovsky/yall/67a4edbe84f01cf1a6319ff816abad24cbce1ad4/data/europarl/europarl.balanced.dev.jsonl
    sha256: 4c24d251b57099a939d0688bc200a247b87e4649091a6affa39395acfc095710
    files: [yall-release/europarl/europarl.balanced.dev.jsonl]
  - url: https://raw.githubusercontent.com/gabrielStanovsky/yall/67a4edbe84f01cf1a6319ff816abad24cbce1ad4/data/europarl/europarl.balanced.test.jsonl
    sha256: 16a3a391e41519ef3e8dea72c7bca07cfba46fbaea08a0dfaf02b0bfe59addf7
    files: [yall-release/europarl/europarl.balanced.test.jsonl]
