"""What MLflow costs a run: when all is stored, and in training while the server works or fails."""

import http.client
import http.server
import subprocess
import threading
from urllib.parse import urlsplit

from race import BENCH, YALL, race, run

EPOCHS = 6
FAULTS = ("gone", "hung", "answering 500")


class Proxy(http.server.ThreadingHTTPServer):
    """Stands before a real MLflow, and fails from the moment that the first loss has passed through."""

    def __init__(self, mlflow):
        super().__init__(("127.0.0.1", 0), Relay)
        self.mlflow = urlsplit(mlflow).netloc
        self.arm(None)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def arm(self, fault):
        self.fault = fault if fault in FAULTS else None
        self.training = False


class Relay(http.server.BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = self.server.fault if self.server.training else None
        if fault == "hung":
            self.rfile.read()
        elif fault == "answering 500":
            self.answer(500, b"{}")
        elif fault is None:
            mlflow = http.client.HTTPConnection(self.server.mlflow)
            mlflow.request(self.command, self.path, body, {"Content-Type": self.headers.get("Content-Type", "")})
            response = mlflow.getresponse()
            self.answer(response.status, response.read())
            self.server.training |= b"train_loss" in body

    do_GET = do_POST = do_PUT = relay

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def measure(options, scratch):
    env = ["env", f"YALL_HOME={scratch}", "MLFLOW_PORT=0"]
    server = [*env, BENCH.parent / "mlflow" / "server"]
    mlflow = subprocess.check_output([*server, "start"], text=True).strip()

    def sample(uri, *more):
        return [*env, f"MLFLOW_TRACKING_URI={uri}", YALL, "run", "sample", *more]

    try:
        run(sample(mlflow))
        stored = {"no MLflow": sample(""), "MLflow working": sample(mlflow)}
        race("The sample, with every task stored", stored, options.rounds, rate=lambda each: 1 / each.seconds)

        proxy = Proxy(mlflow)
        training = ["--set=train=twitter", f"--set=finetune.epochs={max(2, round(EPOCHS * options.scale))}", "--force=finetune"]
        tracked = sample(f"http://127.0.0.1:{proxy.server_port}", *training)
        race(
            "Training on the sample, with MLflow",
            {"absent": sample("", *training), **dict.fromkeys(["working", *FAULTS], tracked)},
            options.rounds,
            rate=lambda each: each.number(r"trained at ([\d.]+) examples/s"),
            before=proxy.arm,
        )
    finally:
        run([*server, "stop"])
