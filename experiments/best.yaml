# The most accurate recipe that a CPU can repeat for every cell and seed: RoBERTa-large reads a cloze,
# and only its layer 21 is trained.
name: best
note: >-
  Twitter is trained on the released dev file, an eighth the size of the paper's training set. As in
  the paper only the target is masked, so the Twitter figures keep the release's leaks.

domains:
  twitter:
    import:
      train: yall-release/twitter/yall_balanced.dev.jsonl
      test: yall-release/twitter/yall_balanced.test.jsonl
      mask: target
  europarl:
    import:
      train: yall-release/europarl/europarl.balanced.train.jsonl
      dev: yall-release/europarl/europarl.balanced.dev.jsonl
      test: yall-release/europarl/europarl.balanced.test.jsonl

train: [twitter, europarl, twitter+europarl]
seeds: [1, 2, 3]

finetune:
  model: FacebookAI/roberta-large@722cf37b1afa9454edce342e7895e588b6ff1d59
  pooling: cloze
  layers: 21
  freeze: 20
  dropout: 0
  epochs: 2
  batch: 48
  learning-rate: 1.5e-4
  checks: 2

downloads:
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

resources:
  gpus: 0
  memory: {finetune: 8Gi}
