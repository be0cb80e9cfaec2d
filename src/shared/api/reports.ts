export const reportsJobs = {}
export const reportsAppCalls = {}
