// Results as the commands print them.
export { formatCsv } from '../files/csv-rows'
export { writeWhole } from '../files/write-whole'
export { linkHealthJson } from '../export/link-health-json'
export { linkHealthText } from '../reports/link-health/text'
export { statisticsText } from '../reports/statistics/text'
