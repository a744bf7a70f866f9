const SECRET_PATHS = [
  /(^|\/)\.env|\.(env|pem|key|p12|pfx|jks|tfvars|tfstate)$/i,
  /(^|\/)\.(ssh|gnupg|aws|azure|kube|docker|netrc|npmrc|yarnrc\.yml|pypirc|pgpass|htpasswd|dev\.vars)(\/|$)/i,
  /(?<![a-z])(secret|credential|password|service.?account)s?(?![a-z])/i,
  /(^|[/_.-])(key|token)s?(\.(txt|json))?$|(^|\/)id_(rsa|dsa|ecdsa|ed25519)/i,
];

/** Whether a path in the workspace looks like that of keys or passwords. Such a file is for the model to ask for. */
export function holdsSecrets(path: string): boolean {
  return SECRET_PATHS.some((pattern) => pattern.test(path.replaceAll("\\", "/")));
}
