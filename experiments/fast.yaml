# The paper's Europarl figure at little cost: DistilRoBERTa cut to four layers, of which the last is trained.
name: fast

domains:
  europarl:
    import:
      train: yall-release/europarl/europarl.balanced.train.jsonl
      dev: yall-release/europarl/europarl.balanced.dev.jsonl
      test: yall-release/europarl/europarl.balanced.test.jsonl

seeds: [1]

finetune:
  model: distilbert/distilroberta-base@fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b
  layers: 4
  freeze: 3
  dropout: 0
  epochs: 2
  batch: 48
  learning-rate: 2.5e-4
  checks: 1

downloads:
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
  memory: {finetune: 4Gi}
