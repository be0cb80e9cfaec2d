export const CHANNELS = { call: 'orbweaver:call', event: 'orbweaver:event', drop: 'orbweaver:drop' } as const
