"""Scrapy, tuned: links come straight from XPath, and a seen-set stands before the scheduler. Prints its pages."""
import sys
from urllib.parse import urljoin, urlsplit

import scrapy
from scrapy.crawler import CrawlerProcess

START = sys.argv[1]
ORIGIN = "{0.scheme}://{0.netloc}/".format(urlsplit(START))


class Site(scrapy.Spider):
    name = "site"
    start_urls = [START]
    seen = {START}
    pages = 0

    def parse(self, response):
        if not isinstance(response, scrapy.http.HtmlResponse):
            return
        Site.pages += 1
        for href in {href.partition("#")[0] for href in response.selector.root.xpath("//a/@href")}:
            url = urljoin(response.url, href)
            if url.startswith(ORIGIN) and url not in self.seen:
                self.seen.add(url)
                yield scrapy.Request(url, dont_filter=True)


process = CrawlerProcess(
    {
        "CONCURRENT_REQUESTS": 8,
        "CONCURRENT_REQUESTS_PER_DOMAIN": 8,
        "DOWNLOAD_DELAY": 0,
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "ERROR",
    }
)
process.crawl(Site)
process.start()
print(Site.pages)
