export const archivesJobs = {}
export const archivesAppCalls = {}
