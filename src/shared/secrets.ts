// What is a secret. The store applies this to all that it writes and reads; see store/gate.ts.

/** A password may itself hold `@`, `/` or `#`. Digits before a path are a port, so `host:80/@ana` names no login. */
const LOGIN =
  /:\/\/(?:[^\s/?#:&=,;"'<>[\\]{0,200}:(?!\d*[/?#&,;])[^\s"<>\\]{0,200}?@(?![^\s/?#"<>\\]{0,200}@)|[\w.~%+-]{1,200}@)+/g
const BARE_LOGIN = /(^|\s)[^\s/@:]+:(?!\/\/|\d+\/)\S{0,200}@(?=[^\s@/]+(?:[/\s]|$))/g

/** Any text, without the `user:password@` of the addresses in it. */
export function withoutLogins(text: string): string {
  return text.includes('@') ? text.replace(LOGIN, '://') : text
}

/** The same for text that holds only addresses, which may lack their scheme. */
export function addressesWithoutLogins(text: string): string {
  return text.includes('@') ? withoutLogins(text).replace(BARE_LOGIN, '$1') : text
}

/** In lower case and without accents, as `words` gives them. They may stand anywhere in a name. */
const PASSWORD_STEMS = `password passwd passphrase passcode passwort kennwort zugangsdaten zugangscode wachtwoord
  motdepasse motsdepasse contrasena contrasenya clavedeacceso palavrapasse palavrachavedeacesso paroladordine
  losenord passord adgangskode kodeord salasana lykilord jelszo slaptazodis salasona lozinka katasandi katalaluan
  matkhau credential apikey accesskey secretkey privatekey clientsecret accesstoken authtoken apitoken bearertoken
  sessionid sessiontoken sessioncookie пароль парола лозинка κωδικοςπροσβασης סיסמה סיסמא كلمةالمرور كلمةالسر كلمهعبور
  رمزعبور گذرواژه पासवर्ड รหัสผ่าน 密码 密碼 口令 パスワード 暗証番号 비밀번호`
/** These are words of other meanings too, or parts of longer ones, so each must be the whole name. */
const PASSWORD_NAMES = 'pass pw psw pswd mdp senha haslo heslo geslo sifre parola parool secret token pin 암호'
/** Beside one of these, a short name is still a password: "FTP pass". */
const LOGIN_WORDS = /^(?:login|user|admin|ftp|http|auth|site|account|db|de|do|da|acesso|\d+)$/

function words(name: string): string[] {
  const spaced = name.slice(0, 400).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
  const folded = spaced.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/ł/g, 'l').replace(/ð/g, 'd')
  return folded.match(/\p{L}+|\d+/gu) ?? []
}

const stems = PASSWORD_STEMS.split(/\s+/).map((stem) => words(stem).join(''))
const names = new Set(words(PASSWORD_NAMES))
/** "Password protected" says something about a site, and is no password. */
const ABOUT_PASSWORDS = /^(?:protected|protection|required|needed|needs|requires|has|policy|manager|geschutzt)$/

/** Whether a column or a code of this name holds passwords or keys. */
export function isSecretName(name: string): boolean {
  const parts = words(name)
  if (parts.some((word) => ABOUT_PASSWORDS.test(word))) return false
  const joined = parts.join('')
  if (parts.includes('pwd') || stems.some((stem) => joined.includes(stem))) return true
  const rest = parts.filter((word) => !LOGIN_WORDS.test(word))
  return rest.length === 1 && names.has(rest[0]!)
}

const TOKEN_FIELD =
  /[cx]srf|(?:authenticity|verification|form|security|sec|auth)_?-?token|^_*token$|nonce$|^form_?key$|^sesskey$/i

/** Whether a form's hidden field, a META element or a header of this name holds a token of the visitor's session. */
export function isTokenName(name: string): boolean {
  return TOKEN_FIELD.test(name)
}
