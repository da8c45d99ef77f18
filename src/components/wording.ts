// Written by `npm run schemas`, from the schemas.
import { graphql } from 'gatsby';

// prettier-ignore
export const fragment = graphql`fragment Wording on Wording {
  shell { skip home menu mainNavigation footerNavigation breadcrumbs login logout copyright seeAll backHome redirecting moved continue notFound copy copied copyFailed pauseAnimation playAnimation source illustrative stars challenge solution result available comingSoon feature price contactUs monthly yearly yourPlan all filter shown pagination previous next pageOf }
  reading { readTime contents updated related readMore readGuide readCaseStudy download results sampleNotice headingLink table note tip important warning caution tabs searchLabel searchPlaceholder featured recent empty noPosts clearFilters searchFailed retry inCategory tagged topics feed showMore }
  forms { optional honeypot demo noScript retry mail paste failures { offline timeout unavailable limited refused tooLong } }
  search { open shortcut field close hint loading failed retry empty one many best results planKeywords }
  discovery { feed cliGuide cliGuideSource trialOffer kinds { page place industry post guide caseStudy resource doc legal author } }
  account { loading offer included terms loginToStart preview signedInAs redirecting stay checkoutUnavailable openApp planAccess paid paidPlan paidReference settingUp close }
  offline { title text retry }
}`;
