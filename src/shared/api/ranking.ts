export const rankingJobs = {}
export const rankingAppCalls = {}
