# The whole graph on a small text in the raw formats. Only the model is downloaded.
name: sample
note: >-
  The sample's text is model-written. These results show only that the workflow works; they say
  nothing about real text.
data: sample

domains:
  twitter:
    mine-twitter: {posts: [tweets.txt], users: [users.txt]}
  europarl:
    align-europarl: {english: europarl.en, foreign: europarl.es, language: es}

train: [twitter, europarl, twitter+europarl]
seeds: [1]

finetune:
  model: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
  epochs: 4
  learning-rate: 1e-4

resources:
  gpus: 0
  memory: {finetune: 3Gi, evaluate: 2Gi}
