      # A lost pod is retried. Status 2 (configuration) and 3 (input data) would only come again.
      retryStrategy:
        limit: 3
        expression: lastRetry.exitCode not in ["2", "3"]
        backoff: {duration: 5s, factor: 2}
