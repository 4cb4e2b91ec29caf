"""A push endpoint that prints each message."""

import base64
import json
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        push = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        print("Receipt for", base64.b64decode(push["message"].get("data", "")), flush=True)
        self.send_response(HTTPStatus.NO_CONTENT)
        self.end_headers()


HTTPServer(("", 8080), Handler).serve_forever()
