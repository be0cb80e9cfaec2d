// What newspapers and organisations call their sections, in the main languages, without accents.

const SECTIONS = new Set(
  `news world international national nation local region regional politics business economy finance money markets sport sports
  football culture arts books film music tv radio video videos podcasts opinion opinions comment editorial letters science tech
  technology health environment climate education travel food style lifestyle life fashion entertainment weather society media
  jobs careers cars property obituaries games magazine live europe asia africa americas events research products services pricing
  actualite actualites monde politique economie societe planete sciences idees livres sante emploi voyage debats medias
  nachrichten politik wirtschaft kultur feuilleton wissen wissenschaft meinung panorama ausland inland gesellschaft reise digital
  noticias mundo internacional nacional espana politica economia deportes cultura sociedad ciencia tecnologia salud esportes saude opiniao
  cronaca esteri spettacoli scuola salute nieuws binnenland buitenland cultuur opinie wetenschap nyheter nyheder ekonomi
  wiadomosci kraj swiat polityka gospodarka kultura stiri actualitate externe social gundem dunya spor novosti politika ekonomika`.split(
    /\s+/,
  ),
)

/** Also a name such as `us-news` or `privacy-policy`. */
export function isSectionName(name: string): boolean {
  const words = name.toLowerCase().split(/[-_]/)
  return (
    words.every((word) => SECTIONS.has(word) || /^(?:and|et|und|y|us|uk)$/.test(word)) ||
    /^(?:news|policy|terms|us)$/.test(words.at(-1)!)
  )
}
