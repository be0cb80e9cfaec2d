// Loaded into Electron's installer, which shows no progress and says only "fetch failed".
const MB = 1 << 20
const plainFetch = globalThis.fetch

globalThis.fetch = async (url, options) => {
  const { host } = new URL(String(url))
  const response = await plainFetch(url, options).catch((error) => {
    let cause = error
    while (cause.cause) cause = cause.cause
    throw new Error(`${host} cannot be reached: ${cause.message || cause.code}`)
  })
  if (!response.ok) throw new Error(`${host} answered ${response.status}`)
  const total = Number(response.headers.get('content-length'))
  let received = 0
  let shown = 0
  const counter = new TransformStream({
    transform(chunk, controller) {
      controller.enqueue(chunk)
      received += chunk.length
      if (received - shown < 10 * MB) return
      shown = received
      console.log(`  ${Math.round(received / MB)}${total ? ` of ${Math.round(total / MB)}` : ''} MB`)
    },
  })
  return new Response(response.body?.pipeThrough(counter), response)
}
