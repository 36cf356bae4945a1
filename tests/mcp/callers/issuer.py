"""Authlib's authorization server on loopback. It shares no code with what checks its tokens."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

import httpx
from authlib.oauth2.rfc6749 import AuthorizationServer, ClientMixin, OAuth2Request
from authlib.oauth2.rfc6749.grants import ClientCredentialsGrant
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload
from authlib.oauth2.rfc9068 import JWTBearerTokenGenerator
from joserfc.jwk import KeySet


class AnyClient(ClientMixin):
    def __init__(self, name):
        self.name = name

    def get_client_id(self):
        return self.name

    def get_allowed_scope(self, scope):
        return scope or ""

    def check_client_secret(self, secret):
        return secret == "secret"

    def check_endpoint_auth_method(self, method, endpoint):
        return method == "client_secret_basic"

    def check_grant_type(self, grant_type):
        return grant_type == "client_credentials"


class ForTheResource(JWTBearerTokenGenerator):
    def get_audiences(self, client, user, scope, request):
        return request.payload.data["resource"]


class Issuer(AuthorizationServer):
    def __init__(self):
        super().__init__()
        self.lifetime, self.is_down, self.fetches = 600, False, 0
        self.answers = threading.Event()
        self.answers.set()
        self.http = ThreadingHTTPServer(("127.0.0.1", 0), Endpoints)
        self.http.issuer = self
        self.url = f"http://localhost:{self.http.server_port}/realm"
        self.tokens = ForTheResource(self.url, expires_generator=lambda *_: self.lifetime)
        self.register_token_generator("default", self.tokens)
        self.register_grant(ClientCredentialsGrant)
        self.rotate()
        threading.Thread(target=self.http.serve_forever, args=[0.01], daemon=True).start()

    def rotate(self, algorithm="ES256", kind="EC", size="P-256"):
        self.tokens.alg, self.keys = algorithm, KeySet.generate_key_set(kind, size, count=1)

    def token(self, resource, scope="proxmox:read", client="ann"):
        form = {"grant_type": "client_credentials", "scope": scope, "resource": resource}
        reply = httpx.post(f"{self.url}/token", data=form, auth=(client, "secret"))
        return reply.json()["access_token"]

    def close(self):
        self.answers.set()
        self.http.shutdown()
        self.http.server_close()

    def resolve_jwks(self):
        return self.keys

    def query_client(self, client_id):
        return AnyClient(client_id)

    def save_token(self, token, request):
        """A JWT needs no store."""

    def send_signal(self, name, *arguments, **options):
        """Nothing listens."""

    def create_oauth2_request(self, request):
        return request

    def handle_response(self, status, body, headers):
        return status, body


class Endpoints(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer = self.server.issuer
        issuer.answers.wait()
        issuer.fetches += self.path == "/jwks"
        documents = {
            "/jwks": issuer.keys.as_dict(private=False),
            "/realm/.well-known/openid-configuration": {
                "issuer": issuer.url,
                "jwks_uri": issuer.url.replace("realm", "jwks"),
            },
        }
        status = 503 if issuer.is_down else 200 if self.path in documents else 404
        self.reply(status, documents.get(self.path))

    def do_POST(self):
        issuer = self.server.issuer
        form = self.rfile.read(int(self.headers["Content-Length"])).decode()
        request = OAuth2Request("POST", f"{issuer.url}/token", headers=self.headers)
        request.payload = BasicOAuth2Payload(dict(parse_qsl(form)))
        self.reply(*issuer.create_token_response(request))

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *arguments):
        """Quiet."""
